carrel_test(USES ui_online)
add_dependencies(test_online carrel)
