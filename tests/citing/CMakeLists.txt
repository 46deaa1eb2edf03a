carrel_test(USES ui_citing)
