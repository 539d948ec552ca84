"""`wngraph browse` and `wngraph link`."""

from typing import Annotated

from typer import Argument, Option

import wngraph
from wngraph.cli import options
from wngraph.cli.output import counted, open_in_browser, print_table
from wngraph.errors import WngraphError


def browse(
    word: Annotated[str | None, Argument(metavar="[WORD]", help="Or a synset or a title.")] = None,
    lang: Annotated[str | None, Option(help="By default, found from the word.")] = None,
    query: Annotated[str | None, Option(help="Which picture; see --list.")] = None,
    param: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="Another of the query's parameters.")
    ] = None,
    page: Annotated[
        str | None, Option(metavar="TITLE", help="Write this page's sense graph, and show it.")
    ] = None,
    method: Annotated[
        str | None, Option(help="With --page: context-graph (the default) or multilingual-graph.")
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Remove what --page wrote.")] = False,
    list_queries: Annotated[bool, Option("--list", help="List the queries.")] = False,
    no_open: Annotated[bool, Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Open Neo4j Browser with a query filled in."""
    if list_queries:
        from wngraph.server.browser_queries import browser_queries

        rows = [[q.name, " ".join(q.examples), q.about] for q in browser_queries().values()]
        print_table(["query", "parameters", "what it draws"], rows)
        return
    if any("=" not in each for each in param or ()):
        raise WngraphError("write each --param as NAME=VALUE")
    parameters = {name: value for name, _, value in (each.partition("=") for each in param or ())}
    with wngraph.Database() as db:
        if remove:
            wngraph.erase_page(db)
            print("No page's sense graph is in the database now")
            return
        if page:
            drawn = wngraph.draw_page(db, page, method)
            print(f"Wrote {drawn.vertices:,} vertices and {counted(drawn.edges, 'edge')}; ", end="")
            print("`wngraph browse --remove` removes them")
            query, word = "page-graph", drawn.page
        address = wngraph.browser_address(db, word, lang, query=query, parameters=parameters)
        where = db.server.password_file if db.server else "NEO4J_PASSWORD"
        print(f"{address}\nSign in as {db.username}, with the password in {where}. Then press ▶.")
    if not no_open:
        open_in_browser(address)


def link(
    output: options.Output,
    lang: Annotated[str, Option(help="The Wikipedia whose addresses to give.")] = "en",
    format: Annotated[
        str | None, Option(help="tsv, csv or sssom. By default, as the file's name ends.")
    ] = None,
    base: options.Base = None,
    force: options.Force = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace the file even if it is no table of links.")
    ] = False,
) -> None:
    """Tie synsets to the ILI, Wikidata, Wikipedia and DBpedia. Later exports carry the links."""
    with wngraph.Database() as db:
        count = wngraph.export_links(
            db, output, lang, format=format, base=base, force=force, overwrite=overwrite
        )
    print(f"Wrote the links of {counted(count, 'synset')} to {output}")
