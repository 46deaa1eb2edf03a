# carrel_test(USES <targets>...)
# Builds the current folder as one test program that runs every suite registered with CARREL_SUITE.
# `tests/library/model` becomes `test_library_model`; `test_window WalkSuite` runs one suite.
function(carrel_test)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES")
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" name ${folder})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE tests_support ${arg_USES})
    target_compile_definitions(test_${name} PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
    carrel_configure(test_${name} ${arg_USES})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
        ENVIRONMENT "CARREL_TEST_DATA=${CARREL_TEST_DATA};QTEST_DISABLE_STACK_DUMP=1")
endfunction()

carrel_add_subfolders(.)
