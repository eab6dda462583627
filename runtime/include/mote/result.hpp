// Errors are values: nothing in the runtime throws or prints.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace mote {

enum class ErrorCode {
    Unreadable,       // the file is missing, or could not be read
    NotAnEffect,      // the bytes are some other kind of file
    Damaged,          // the bytes are cut short, changed or inconsistent
    NewerFormat,      // a later version of Mote wrote the effect or snapshot
    InvalidArgument,  // NaN, infinity, a negative time, or a value of the wrong type
    UnknownName,      // the effect has no parameter, trigger or emitter of that name
    StaleHandle,      // the instance has finished or was killed
    MissingEffect,    // a snapshot plays an effect that the world was not given
    AmbiguousEffect,  // several effects have the key that a snapshot asks for
    Graphics,  // the graphics driver lacks something, has refused it, or has lost its context
};

struct Error {
    ErrorCode code = ErrorCode::InvalidArgument;
    std::string message;  // one sentence for a person, naming the cause
};

// A value, or the reason why there is none. Test it before you dereference it.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T&& operator*() && { return *std::move(value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

// The outcome of a call that returns nothing. A refused call changes nothing, so it is safe to
// ignore.
class Status {
public:
    Status() = default;
    Status(Error error) : ok_(false), error_(std::move(error)) {}

    explicit operator bool() const { return ok_; }
    const Error& error() const { return error_; }

private:
    bool ok_ = true;
    Error error_;
};

}  // namespace mote
