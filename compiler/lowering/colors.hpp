#pragma once

#include "compiler/lowering/site.hpp"

namespace mote::compiler {

// To and from the space in which the site blends colours. Other quantities pass unchanged.
Quantity to_blending_space(const Quantity& value, const Site& site);
Quantity from_blending_space(const Quantity& value, const Site& site);

Quantity blend(const Quantity& a, const Quantity& b, const Quantity& share, const Site& site);

Quantity from_hsv(Scalar hue, Scalar saturation, Scalar value, Scalar alpha);

// The bytes of a mote::Color.
Scalar pack_color(const Quantity& color, Scalar opacity);

}  // namespace mote::compiler
