#include <mote/help.hpp>

#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

struct SchemaCommand {
    std::filesystem::path output;
    bool force = false;

    void describe(Options& options) {
        options.path("--output", output, "The .xsd file to write (standard output)").also("-o");
        add_force_option(options, force);
    }

    Exit run() const {
        if (output.has_extension() && extension_of(output) != ".xsd")
            return fail("a schema's name must end in .xsd", Exit::BadUsage);
        return finish(write_text(xml_schema(), output, FileKind::Schema, {force}));
    }
};

}  // namespace

Command schema_command() {
    return make_command<SchemaCommand>(
        "schema", "Write an XSD, so that XML editors complete and explain names");
}

}  // namespace mote::viewer
