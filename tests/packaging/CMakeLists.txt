carrel_test(USES models_base)
add_dependencies(test_packaging manual)
target_compile_definitions(test_packaging PRIVATE CMAKE="${CMAKE_COMMAND}" BUILD="${PROJECT_BINARY_DIR}")
