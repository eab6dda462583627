// Every kind of diagnostic.
#pragma once

#include <mote/diagnostic.hpp>
#include <span>
#include <string_view>

namespace mote::lang {

enum class Code : std::uint8_t {
    Unreadable,
    OutsideRoot,
    OtherFormat,
    Encoding,
    Xml,
    BadRoot,
    NoSystem,
    UnknownElement,
    Misplaced,
    UnknownProperty,
    MissingProperty,
    SetTwice,
    DuplicateName,
    BadValue,
    DecimalComma,
    OutOfRange,
    Syntax,
    UnknownName,
    TypeMismatch,
    Stage,
    Cycle,
    UnknownResource,
    StyleTarget,
    Conflict,
    BadImage,
    BadMesh,
    EmptyShape,
    Limit,
    NeverEmits,
    NeverSeen,
    Capped,
    Unused,
    NoEffect,
    TooStiff,
    AmbiguousComma,
    NoFlipbook,
    NotFlat,
    NotOnGpu,
    WpfDocument,
    NotImported,
    TextureReplaced,
    Imported,
};

struct CodeInfo {
    Code code;
    std::string_view name;
    Severity severity;
    std::string_view help;
};

std::span<const CodeInfo> all_codes();
const CodeInfo& info(Code code);

}  // namespace mote::lang
