carrel_test(USES ui_window models_language)
