carrel_test(USES ui_fetch)
