carrel_test(USES ui_fetch)
target_compile_definitions(test_fetch PRIVATE CARREL_PROGRAM="$<TARGET_FILE:carrel>")
add_dependencies(test_fetch carrel)
