add_executable(carrel_screenshots main.cpp)
set(uses tests_driver)
target_link_libraries(carrel_screenshots PRIVATE ${uses})
carrel_configure(carrel_screenshots ${uses})
