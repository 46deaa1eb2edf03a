carrel_test(USES Qt6::Core)
target_compile_definitions(test_app PRIVATE CARREL_PROGRAM="$<TARGET_FILE:carrel>" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_app carrel)
