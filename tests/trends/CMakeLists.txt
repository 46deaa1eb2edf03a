carrel_test(USES ui_trends)
target_compile_definitions(test_trends PRIVATE CARREL_PROGRAM="$<TARGET_FILE:carrel>")
add_dependencies(test_trends carrel)
