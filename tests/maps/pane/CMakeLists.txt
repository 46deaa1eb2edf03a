carrel_test(USES ui_maps)
add_dependencies(test_maps_pane carrel)
