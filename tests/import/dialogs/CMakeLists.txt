carrel_test(USES ui_import)
