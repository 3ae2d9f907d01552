from lernblatt.cli import main

main()
