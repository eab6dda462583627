// The instruction set. The enumerators' values are stored in .mfx files: only ever append.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mote::graph {

enum class Type : std::uint8_t {
    Float,
    Double,  // terms made from the clock, literals and parameters alone, and phases that grow
    Bits,    // ids, hashes and packed colours
    Pair,    // two floats that are cheaper to compute together
};

// Operands are a, b and c. Truth is 1 or 0. No operation traps.
enum class Op : std::uint8_t {
    Constant,  // the immediate holds its bits
    Input,     // the immediate holds an InputRef

    // On floats or on doubles.
    Add,
    Subtract,
    Multiply,
    Divide,  // 0 where b is 0
    Modulo,  // has b's sign; 0 where b is 0
    Min,
    Max,
    Abs,
    Floor,
    Sqrt,  // 0 where a is negative
    Less,
    Equal,
    Select,  // a ? b : c

    Narrow,  // double to float
    Widen,   // float to double

    Mix,    // a + (b - a) c
    Ramp,   // (a - b) c, held within 0..1
    Sine,   // of a whole turns
    Atan2,  // radians; a is y
    Exp,
    Pow,        // 0 where it has no real value
    Decay,      // 1 - e^-a, accurate near 0
    DecayTail,  // a - b, where b is Decay(a), accurate near 0
    Noise,      // smooth, -1..1 over three axes, repeating every noise_period
    Curl,       // a flow without sources at (a, b), evolving with c; repeats in c likewise
    First,
    Second,
    ToLinear,  // from sRGB
    ToSrgb,

    Hash,       // of two Bits
    Unit,       // Bits to a float, uniform in [0, 1)
    Count,      // Bits, as a whole number, to a float
    Remainder,  // Bits modulo the whole number b, exactly
    PackRgb,    // three channels of 0..1 to bytes
    PackAlpha,  // adds the channel b to the bytes a

    // The immediate names a table.
    Fetch,      // the entry nearest to a
    FetchBits,  // likewise
    Search,     // the number of entries that are at most a, in an ascending table
    Sample,     // linear between entries spread evenly over 0..1

    // In a pixel program: a premultiplied channel of an image at (a, b), and c frames after the
    // item's own. The immediate is 4 times the image's number, plus the channel.
    Texel,
    Log,  // natural; 0 where a is not above 0

    // a as it was at the particle's birth. The compiler turns it into storage, so no file holds it.
    AtBirth = 255,
};

inline constexpr std::size_t stored_op_count = static_cast<std::size_t>(Op::Log) + 1;
inline constexpr std::size_t max_operands = 4;
inline constexpr std::uint32_t noise_period = 1024;

struct OpInfo {
    Op op;
    std::string_view name;
    std::uint8_t arity;
    Type result;
    std::array<Type, max_operands> operands;
    bool takes_doubles = false;  // the result and all operands may be Double instead
    bool reads_table = false;
};

const OpInfo& info(Op op);

// What a program can read. "Indexed" ones take an axis or a slot number.
enum class Input : std::uint8_t {
    Seed,
    Scale,      // indexed by axis, like the next three
    Place,      // of the instance in the world
    Velocity,   // that the game says it has
    Travel,     // the velocity at which its place really changes
    Turn,       // whole turns from +x towards +y
    TurnRate,   // turns a second
    Time,       // seconds on the instance's clock
    CycleTime,  // seconds since the emitter's delay ended or its loop last began
    Step,       // the number of the present step
    Parameter,  // indexed by slot
    Held,       // indexed: what the latch program wrote as the present step began
    Round,      // of a burst, counted over all loops; at an event of format 2, the age in flicks
    Id,
    Index,         // within the burst or population
    Count,         // of the burst or population
    Elapsed,       // seconds since birth
    Lifetime,      // seconds from birth to death
    Progress,      // Elapsed / Lifetime
    StepElapsed,   // seconds that the particle has moved since its columns were written
    StepLength,    // seconds of the step that is beginning which the particle will see
    Column,        // indexed
    Orientation,   // in 3D, of the instance: a unit quaternion, indexed x y z w
    Parent,        // a child's; indexed by graph::Inherited
    Kin,           // shared by the members of a spring group. A child's comes from its parent's key
    Member,        // its number within its spring group
    Generation,    // in a tree, how many springs lie between it and the root
    Strand,        // a newborn's: the same for those that one ribbon joins
    Normal,        // at an event, of the surface that was hit; indexed by axis
    Along,         // on a trail: 0 at the head, 1 at the tail
    ExactElapsed,  // Elapsed as a double
    Ago,           // on a trail that is retraced: seconds before its head was there
    // A pixel's. Directions are the world's; in 2D, z points to the viewer.
    Passed,    // indexed: what the look has passed on
    Uv,        // indexed: from 0 to 1, from the image's top left
    Tint,      // indexed: the item's colour, with straight alpha
    Axis,      // indexed: three each for the image's right and down, and for the surface's normal
    ToViewer,  // indexed
    Light,     // indexed: three each for the way to the light, its colour and the ambient colour
    Gap,       // to what is solid behind it
    Distance,  // from the camera
    // Indexed by graph::Cause, after those of the nests around it: what began a nested effect.
    Cause,
    NestSeed,   // the same, as Bits
    HostPoint,  // a newborn's, of the shape that the game gives; indexed by graph::HostField
    Other,      // of a pair, indexed: what the neighbour has passed on, as Passed is its own
    Merged,     // a pixel's; indexed by graph::MergedField
};

inline constexpr std::size_t input_count = static_cast<std::size_t>(Input::Merged) + 1;

// How often a value changes, from least to most.
enum class Pace : std::uint8_t {
    Constant,
    Instance,  // fixed at the spawn
    Control,   // when the game moves the instance or sets a parameter
    Clock,     // as time passes
    Birth,     // from particle to particle
    Live,      // over a particle's life
    Pixel,     // within a particle's picture, or from one of its neighbours to the next
};

struct InputInfo {
    Input input;
    std::string_view name;
    Type type;  // a column has the type that its emitter gives it
    Pace pace;
    bool indexed = false;
};

const InputInfo& info(Input input);

// Where a program's results go.
enum class Sink : std::uint8_t {
    Rate,        // emission: births a second
    Population,  // emission: how many slots are reborn
    BurstTime,   // a burst's program, like the next two
    BurstCount,
    BurstInterval,
    Held,      // latch; indexed
    Lifetime,  // spawn
    Column,    // spawn and step; indexed
    Kill,      // step
    Position,  // a look's, like all up to Life; indexed by axis
    Size,      // indexed: width, height, and a mesh's thickness
    Rotation,  // degrees
    Frame,
    Color,
    Velocity,  // indexed by axis. It and the next two are for inspection, and cost nothing to draw
    Age,
    Life,
    Heading,      // a look's in 3D: the way that the image's +x points; indexed by axis
    Orientation,  // a mesh's: a unit quaternion, indexed x y z w
    Near,         // step: the particle may touch a collider in this step
    Medium,       // step: how it moves meanwhile; indexed by graph::MediumField
    Surface,      // step; indexed by collider and graph::SurfaceField
    EventRate,    // step: occasions a second; indexed by event
    Count,        // an event's report, like the next two: children, or 0 if it does not happen
    Key,
    Parent,    // indexed by graph::Inherited
    Span,      // a strip's look, like the next four: the seconds that a trail reaches back
    Across,    // a ribbon's vector from edge to edge; indexed by axis
    Strand,    // a ribbon joins the particles for which this is the same
    Tile,      // the length of one repeat of the texture; 0 to stretch it
    Scroll,    // repeats by which the texture has moved from the head
    Opacity,   // a faint look's or strip's: the colour's alpha, before it is rounded to a byte
    Pivot,     // a look's; indexed
    Passed,    // for a pixel program, or from a meeting; indexed
    Shade,     // a pixel's, like the rest: its colour, with straight alpha; indexed
    Additive,  // the share of its alpha that does not cover
    Glow,      // how many times brighter than that colour its light is
    Shift,     // by how far it moves what is behind it, along the image's axes; indexed
    Value,     // of an event's report or a cue's burst, for the game
    Delay,     // of a report: the seconds until its children are born
    Launch,  // a rescale's, like the next: the column that holds where it set out; indexed by axis
    Fall,    // how far gravity and wind have taken it from there; likewise
    Sum,     // a pair's, which is added up over a particle's neighbours; indexed
    Weight,  // a pixel's: the premultiplied colour that it adds to a merged surface; indexed
};

inline constexpr std::size_t sink_count = static_cast<std::size_t>(Sink::Weight) + 1;

struct SinkInfo {
    Sink sink;
    std::string_view name;
    Type type;
    bool indexed = false;
};

const SinkInfo& info(Sink sink);

}  // namespace mote::graph
