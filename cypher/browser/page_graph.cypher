// The top of a page's sense graph: the words of the page, and the synsets that they may mean, with
// their PageRank scores. Write the graph first with `wngraph browse --page TITLE`.
// :param {page: 'River'}
WITH trim($page) AS title
OPTIONAL CALL (title) {
  MATCH (sense:ChosenSense {page: title})
  WITH sense ORDER BY sense.score DESC LIMIT 7
  MATCH (sense)<-[edge:MAY_MEAN]-(word)
  WITH sense, edge, word ORDER BY word.lang <> 'en', edge.weight DESC, word.name
  WITH sense, collect([edge, word])[..3] AS words, collect(word)[0] AS first
  CALL (first, sense) {
    MATCH (first)-[edge:MAY_MEAN]->(rival)
    WHERE rival <> sense
    WITH edge, rival ORDER BY rival.score DESC
    RETURN collect([edge, rival])[..1] AS rivals
  }
  RETURN sense, words, rivals
}
RETURN CASE WHEN sense IS NULL
  THEN 'The graph of “' || title || '” is not written. Run `wngraph browse --page TITLE` first.'
END AS note, sense, words, rivals
