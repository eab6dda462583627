#include <mote/help.hpp>

#include "viewer/cli/shared_options.hpp"

namespace mote::viewer {
namespace {

struct SchemaCommand {
    TextOutput output;

    void describe(Options& options) {
        output.describe(options, "The .xsd file to write (standard output)");
    }

    Exit run() const {
        if (output.file.has_extension() && extension_of(output.file) != ".xsd")
            return fail("a schema's name must end in .xsd", Exit::BadUsage);
        return output.write(xml_schema(), FileKind::Schema);
    }
};

}  // namespace

Command schema_command() {
    return make_command<SchemaCommand>(
        "schema", "Write an XSD, so that XML editors complete and explain names");
}

}  // namespace mote::viewer
