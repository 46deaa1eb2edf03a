carrel_test(USES ui_field)
add_dependencies(test_field carrel)
