from tidebox.cli.main import main

main()
