carrel_test(USES ui_fetch)
add_dependencies(test_fetch carrel)
