from fiware_mcp.cli import main

main()
