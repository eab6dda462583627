# What is installed with the command: the gallery, and the files that the command itself writes.

install(DIRECTORY ${PROJECT_SOURCE_DIR}/effects DESTINATION ${CMAKE_INSTALL_DATADIR}/mote)
file(RELATIVE_PATH gallery ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mote/effects)
set_source_files_properties(cli/gallery.cpp PROPERTIES
    COMPILE_DEFINITIONS MOTE_GALLERY_FROM_COMMAND="${gallery}")
# The command finds this one before it is installed. Windows lets few users make links.
set(beside_command ${PROJECT_BINARY_DIR}/mote-gallery)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/effects ${beside_command} SYMBOLIC RESULT failure)
if(failure)
    file(COPY ${PROJECT_SOURCE_DIR}/effects/ DESTINATION ${beside_command})
endif()

# Installs what `mote ARGN` writes, as DESTINATION/NAME.
function(mote_install_output destination name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/share/${name})
    add_custom_command(TARGET mote POST_BUILD COMMAND mote ${ARGN} -o ${file} BYPRODUCTS ${file} VERBATIM)
    install(FILES ${file} DESTINATION ${destination})
endfunction()

if(MOTE_INSTALL AND NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/share)
    mote_install_output(${CMAKE_INSTALL_DATADIR}/mote mote.xsd schema)
    mote_install_output(${CMAKE_INSTALL_MANDIR}/man1 mote.1 manual)
    mote_install_output(${CMAKE_INSTALL_DATADIR}/bash-completion/completions mote completion bash)
    mote_install_output(${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _mote completion zsh)
    mote_install_output(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d mote.fish completion fish)
endif()
