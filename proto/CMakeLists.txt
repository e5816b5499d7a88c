file(GLOB schemas CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "*.proto")
set(generated "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}")
add_library(proto STATIC)
foreach(schema IN LISTS schemas)
  string(REGEX REPLACE "\\.proto$" ".pb" stem "${generated}/${schema}")
  add_custom_command(
    OUTPUT "${stem}.cc" "${stem}.h"
    COMMAND protobuf::protoc --cpp_out "${generated}" "${schema}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS "${PROJECT_SOURCE_DIR}/${schema}")
  target_sources(proto PRIVATE "${stem}.cc")
endforeach()
target_include_directories(proto SYSTEM PUBLIC "${generated}")
target_link_libraries(proto PUBLIC protobuf::libprotobuf-lite)
target_compile_options(proto PRIVATE -w)
