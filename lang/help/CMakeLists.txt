target_sources(mote_lang PRIVATE phrases.cpp reference.cpp schema.cpp topics.cpp)
