from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_way_of_others_even_inside_a_function():
    graph = grimp.build_graph("liars_dice", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A cycle raises an error that lists its modules.
    assert len([*TopologicalSorter(imports).static_order()]) > 300
