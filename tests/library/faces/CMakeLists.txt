carrel_test(USES ui_library)
add_dependencies(test_library_faces carrel)
