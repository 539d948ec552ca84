CREATE INDEX wngraph_word_name IF NOT EXISTS FOR (word:Word) ON (word.name);
CREATE INDEX wngraph_word_key IF NOT EXISTS FOR (word:Word) ON (word.key);
CREATE INDEX wngraph_synset_name IF NOT EXISTS FOR (synset:Synset) ON (synset.name);
CREATE INDEX wngraph_wikipage_name IF NOT EXISTS FOR (page:Wikipage) ON (page.name);
CREATE INDEX wngraph_article_lang IF NOT EXISTS FOR (article:Article) ON (article.lang);
CREATE INDEX wngraph_sense_source IF NOT EXISTS FOR ()-[sense:SENSE]-() ON (sense.source);
CREATE INDEX wngraph_mentions_run IF NOT EXISTS FOR ()-[mention:MENTIONS]-() ON (mention.run);
CREATE INDEX wngraph_mapped_run IF NOT EXISTS FOR ()-[link:MAPPED_TO]-() ON (link.run);
CALL db.awaitIndexes(86400);
