carrel_test(USES ui_field)
target_compile_definitions(test_field PRIVATE CARREL_PROGRAM="$<TARGET_FILE:carrel>")
add_dependencies(test_field carrel)
