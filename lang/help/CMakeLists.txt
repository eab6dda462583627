target_sources(mote_lang PRIVATE reference.cpp)
