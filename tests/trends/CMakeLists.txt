carrel_test(USES ui_trends)
add_dependencies(test_trends carrel)
