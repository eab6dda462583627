#include "lang/text/codes.hpp"

#include <algorithm>

namespace mote::lang {

std::span<const CodeInfo> all_codes() {
    using enum Severity;
    static const std::vector<CodeInfo> codes{
        {Code::Unreadable, "unreadable", Error,
         "A source file is missing, too large or cannot be read."},
        {Code::OutsideRoot, "outside-root", Error,
         "A file lies outside the folder that the compiler is confined to."},
        {Code::OtherFormat, "other-format", Error,
         "The file is in a format that Mote does not read."},
        {Code::Encoding, "encoding", Error,
         "The file is not UTF-8, UTF-16, or a declared Latin-1 or Windows-1252."},
        {Code::Xml, "xml", Error, "The file is not well-formed XML."},
        {Code::BadRoot, "bad-root", Error, "The root element is not one that this file can have."},
        {Code::NoSystem, "no-system", Error, "The document has no particle system to play."},
        {Code::UnknownElement, "unknown-element", Error, "No element has this name."},
        {Code::Misplaced, "misplaced", Error, "The element or text cannot stand here."},
        {Code::UnknownProperty, "unknown-property", Error,
         "The element has no property of this name."},
        {Code::MissingProperty, "missing-property", Error,
         "The element needs a property that it was not given."},
        {Code::SetTwice, "set-twice", Error, "One thing is set twice, or in two ways."},
        {Code::DuplicateName, "duplicate-name", Error, "A name or key is declared twice."},
        {Code::BadValue, "bad-value", Error,
         "The text is not a value of the kind that the property takes."},
        {Code::DecimalComma, "decimal-comma", Error, "A number is written with a decimal comma."},
        {Code::OutOfRange, "out-of-range", Error, "A constant lies outside the property's range."},
        {Code::Syntax, "syntax", Error,
         "An expression, curve, choice, range or path is malformed."},
        {Code::UnknownName, "unknown-name", Error,
         "No parameter, variable, built-in name or function has this name."},
        {Code::TypeMismatch, "type-mismatch", Error,
         "A value has the wrong type, or a function the wrong arguments."},
        {Code::Stage, "stage", Error,
         "A value is not yet known at the stage of the property that uses it."},
        {Code::Cycle, "cycle", Error, "A value, resource or file depends on itself."},
        {Code::UnknownResource, "unknown-resource", Error, "No resource in scope has this key."},
        {Code::StyleTarget, "style-target", Error,
         "A style's TargetType does not fit where it is used."},
        {Code::Conflict, "conflict", Error,
         "Two properties cannot be used together, or one needs another."},
        {Code::BadImage, "bad-image", Error, "An image is missing, damaged or unusable."},
        {Code::BadMesh, "bad-mesh", Error, "A mesh is missing, damaged or unusable."},
        {Code::EmptyShape, "empty-shape", Error,
         "A shape has no length, area or opaque pixel to be born on."},
        {Code::Limit, "limit", Error, "The effect exceeds one of Mote's limits."},
        {Code::NeverEmits, "never-emits", Warning,
         "An emitter, or one of its bursts, can never give birth."},
        {Code::NeverSeen, "never-seen", Warning, "An emitter's particles can never be seen."},
        {Code::Capped, "capped", Warning, "MaxParticles is below what the rate or a burst needs."},
        {Code::Unused, "unused", Warning,
         "A resource, parameter, variable or image is never used."},
        {Code::NoEffect, "no-effect", Warning,
         "A property does nothing as things stand, such as Wind with no Drag."},
        {Code::TooStiff, "too-stiff", Warning,
         "A spring or its damper is too strong for the step, and will act as a weaker one."},
        {Code::AmbiguousComma, "ambiguous-comma", Warning,
         "A vector such as `0,5` looks like one number with a decimal comma. A space after the "
         "comma says that it is a vector."},
        {Code::NoFlipbook, "no-flipbook", Warning,
         "Frames cuts up a built-in sprite, which is a single picture."},
        {Code::NotFlat, "not-flat", Warning,
         "With `--flat`: a renderer of the flat list cannot draw all of a look."},
        {Code::NotOnGpu, "not-on-gpu", Warning,
         "An emitter asks for the graphics card, but has something that needs the processor."},
        {Code::WpfDocument, "wpf-document", Note, "The file was read as a WPF document."},
        {Code::NotImported, "not-imported", Warning,
         "Something in a pex or plist file is not carried over."},
        {Code::TextureReplaced, "texture-replaced", Warning,
         "The texture of a pex or plist file is missing or damaged, and another stands in."},
        {Code::Imported, "imported", Note, "How a pex or plist file was read."},
    };
    return codes;
}

const CodeInfo& info(Code code) { return *std::ranges::find(all_codes(), code, &CodeInfo::code); }

}  // namespace mote::lang
