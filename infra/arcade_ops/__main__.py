from arcade_ops.cli import main

main()
