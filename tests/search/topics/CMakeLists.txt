carrel_test(USES ui_search)
add_dependencies(test_search_topics carrel)
