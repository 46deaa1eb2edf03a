carrel_test(USES ui_network)
add_dependencies(test_network_pane carrel)
