carrel_test(USES ui_curation)
add_dependencies(test_curation_faces carrel)
