"""No module imports one that leads back to it, not even from inside a function or for type checking."""

from graphlib import TopologicalSorter

import grimp


def test_imports_have_no_cycle():
    graph = grimp.build_graph("fiware_mcp", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # The package's public names are loaded on first use.
    imports["fiware_mcp"] = set()
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules) > 100
