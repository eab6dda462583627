#pragma once

#if defined(_WIN32) && !defined(_WIN64)
#define MOTE_GL_CALL __stdcall
#else
#define MOTE_GL_CALL
#endif

namespace mote::system {

// A function of OpenGL's or of its window system's, found by name, with their calling convention.
template <class Result, class... Parameters>
class GlEntry {
public:
    GlEntry(void (*found)()) : call_(reinterpret_cast<Call>(found)) {}
    Result operator()(Parameters... arguments) const { return call_(arguments...); }
    explicit operator bool() const { return call_ != nullptr; }

private:
    using Call = Result(MOTE_GL_CALL*)(Parameters...);
    Call call_;
};

}  // namespace mote::system
