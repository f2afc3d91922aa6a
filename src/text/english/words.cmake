# Writes words.txt, which tells a real word from a slip of the keys: those of 3 to 13 letters in SCOWL's small
# American list, the proper names in its standard one, and a few that it lacks. NOTICE has SCOWL's terms.
find_file(CURSUS_SMALL_WORD_LIST american-english-small PATHS /usr/share/dict)
find_file(CURSUS_WORD_LIST american-english PATHS /usr/share/dict)
if(NOT CURSUS_SMALL_WORD_LIST OR NOT CURSUS_WORD_LIST)
  message(FATAL_ERROR "SCOWL's word lists are missing. Install wamerican and wamerican-small, or name "
                      "their files with -DCURSUS_WORD_LIST and -DCURSUS_SMALL_WORD_LIST.")
endif()
file(STRINGS ${CURSUS_SMALL_WORD_LIST} words ENCODING UTF-8 REGEX "^[a-z][a-z][a-z]+$")
file(STRINGS ${CURSUS_WORD_LIST} names ENCODING UTF-8 REGEX "^[A-Z][a-z][a-z]+$")
string(TOLOWER "${names}" names)
list(APPEND words ${names} aeolia almeria armorial calabria campania caria cartagena carthagena dacia galicia
     gallia germania ionia istria lycia moesia mysia numantia pannonia pontius sarmatia sicilia thessalonica venezia)
string(REPEAT . 14 too_long)
list(FILTER words EXCLUDE REGEX ${too_long})
list(REMOVE_DUPLICATES words)
list(SORT words)
list(JOIN words "\n" words)
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/english/words.txt CONTENT "${words}\n")
