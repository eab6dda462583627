target_sources(mote_compiler PRIVATE wpf.cpp)
