# libFuzzer targets for the parsers that are Carrel's own. docs/formats.md says how to run them.
option(CARREL_FUZZ "Build the fuzzers, and everything else with their instrumentation; needs Clang" OFF)
if(NOT CARREL_FUZZ)
    return()
endif()

target_compile_options(carrel_options INTERFACE -O1 -g1 -fsanitize=fuzzer-no-link,address)
target_compile_definitions(carrel_options INTERFACE _GLIBCXX_ASSERTIONS)

# carrel_fuzzer(<name> USES <targets>... [SOURCES <files of models/>...])
function(carrel_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;SOURCES")
    list(TRANSFORM arg_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/models/)
    add_executable(fuzz_${name} ${name}.cpp ${arg_SOURCES})
    target_link_libraries(fuzz_${name} PRIVATE ${arg_USES})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer,address)
    carrel_configure(fuzz_${name})
endfunction()

carrel_fuzzer(files USES models_import)
carrel_fuzzer(queries USES models_base SOURCES search/parser.cpp search/tokens.cpp)
carrel_fuzzer(names USES models_record)
