from wngraph.cli.main import main

main()
