// One particle's way through one step among colliders, in GLSL. It is simulation/collision in
// floats, with no host and no events, and must change when that does.
#pragma once

namespace mote::shading {

// It follows `const ivec3 colliders[]`, each a graph::Shape, a graph::Response and whether it keeps
// particles in.
inline constexpr const char* collision_text = R"(
const int plane = 0, ball = 1, box = 2, bounce = 0, stick = 1, kill = 2, nothing = -1;
const float guided = 1.0, resting = 2.0, stuck = 3.0, far_away = 1e30;

struct Surface {
    vec3 centre;
    mat3 rows;
    vec3 velocity, jump;
    float restitution, friction, min_impact;
};
struct Overlap { float depth; vec3 normal; };
struct Hit { int collider; float share; vec3 normal; };
struct State { vec3 position, velocity; };
struct Slide { int collider; vec3 normal, wedged; float braking; };
struct Path {
    State now;
    vec3 pull, rate, kick;
    float contact;
    float time;  // since the step began
    bool is_killed;
};

Surface surfaces[colliders.length()];
Path path;
Slide slide;
float size_of_path;

vec3 direction_of(vec3 v) { return dot(v, v) > 0.0 ? normalize(v) : vec3(0.0); }
vec3 across(vec3 v, vec3 normal) { return v - normal * dot(v, normal); }
vec3 along_slide(vec3 v) { return across(v, slide.normal) - slide.wedged * dot(v, slide.wedged); }
vec3 along_axis(int axis, float way) { return vec3(equal(ivec3(0, 1, 2), ivec3(axis))) * (way < 0.0 ? -1.0 : 1.0); }
float largest(vec3 v) { return max(max(abs(v.x), abs(v.y)), abs(v.z)); }
vec3 centre_at(int i, float time) { return surfaces[i].centre + surfaces[i].velocity * time; }
float margin_of(int i) { return (size_of_path + largest(surfaces[i].centre)) * 4e-7; }

Overlap within_face(int i, float own_depth, vec3 own_normal) {
    vec3 normal = surfaces[i].rows * own_normal;
    float steepness = length(normal);
    if (steepness > 0.0) return Overlap(own_depth / steepness, normal / steepness);
    return Overlap(far_away, normal);
}

Overlap find_overlap(int i, vec3 point) {
    vec3 own = point * surfaces[i].rows;
    Overlap overlap = Overlap(far_away, vec3(0.0));
    if (colliders[i].x == plane) overlap = within_face(i, -own.x, vec3(1, 0, 0));
    if (colliders[i].x == ball)
        overlap = within_face(i, 1.0 - length(own), own == vec3(0.0) ? vec3(1, 0, 0) : normalize(own));
    for (int axis = 0; axis < 3 && colliders[i].x == box; ++axis) {
        Overlap face = within_face(i, 1.0 - abs(own[axis]), along_axis(axis, own[axis]));
        if (face.depth < overlap.depth) overlap = face;
    }
    if (overlap.depth >= far_away) return Overlap(-far_away, vec3(0.0));
    if (colliders[i].z != 0 && colliders[i].x != plane) return Overlap(-overlap.depth, -overlap.normal);
    return overlap;
}

// These four are in a shape's own coordinates, and give the normal and the share: above 1 for a miss.
const vec4 miss = vec4(2.0);

vec4 cross_plane(vec3 a, vec3 b) {
    return b.x < 0.0 && b.x < a.x ? vec4(1, 0, 0, min(max(a.x, 0.0) / (a.x - b.x), 1.0)) : miss;
}

vec4 cross_ball(vec3 a, vec3 b, bool inside) {
    vec3 way = b - a;
    float squared = dot(way, way), receding = dot(a, way);
    float discriminant = receding * receding - squared * (dot(a, a) - 1.0);
    if (!(squared > 0.0) || (inside ? dot(b, b) <= 1.0 : receding >= 0.0 || discriminant < 0.0)) return miss;
    float root = sqrt(max(discriminant, 0.0));
    float share = ((inside ? root : -root) - receding) / squared;
    if (share > 1.0 && !inside) return miss;
    share = clamp(share, 0.0, 1.0);
    return vec4((a + way * share) * (inside ? -1.0 : 1.0), share);
}

vec4 enter_box(vec3 a, vec3 b) {
    vec4 entry = vec4(-far_away);
    float leaves = 1.0;
    for (int axis = 0; axis < 3; ++axis) {
        float way = b[axis] - a[axis], face = way > 0.0 ? -1.0 : 1.0;
        if (way == 0.0) {
            if (abs(a[axis]) >= 1.0) leaves = -1.0;
        } else {
            float share = (face - a[axis]) / way;
            if (share > entry.w) entry = vec4(along_axis(axis, face), share);
            leaves = min(leaves, (-face - a[axis]) / way);
        }
    }
    return entry.w >= 0.0 && entry.w <= leaves ? entry : miss;
}

vec4 leave_box(vec3 a, vec3 b) {
    vec4 first = miss;
    for (int axis = 0; axis < 3; ++axis) {
        float face = b[axis] > 0.0 ? 1.0 : -1.0;
        if (b[axis] * face > max(a[axis] * face, 1.0)) {
            float share = clamp((face - a[axis]) / (b[axis] - a[axis]), 0.0, 1.0);
            if (share < first.w) first = vec4(along_axis(axis, -face), share);
        }
    }
    return first;
}

Hit find_crossing(int i, vec3 from, vec3 to) {
    vec3 a = from * surfaces[i].rows, b = to * surfaces[i].rows;
    bool inside = colliders[i].z != 0;
    vec4 crossing = colliders[i].x == plane ? cross_plane(a, b)
                  : colliders[i].x == ball ? cross_ball(a, b, inside)
                  : inside ? leave_box(a, b) : enter_box(a, b);
    return Hit(crossing.w <= 1.0 ? i : nothing, crossing.w, direction_of(surfaces[i].rows * crossing.xyz));
}

State glide(float seconds) {
    vec3 x = path.rate * seconds, fall;
    for (int axis = 0; axis < 3; ++axis)
        fall[axis] = x[axis] > 1e-6 ? op_decay_tail(x[axis], op_decay(x[axis])) / (x[axis] * x[axis]) : 0.5;
    vec3 reach = 1.0 - x * fall;
    return State(path.now.position + (path.now.velocity * reach + path.pull * fall * seconds) * seconds,
                 path.now.velocity * (1.0 - x * reach) + path.pull * reach * seconds);
}

Hit leave_solids() {
    Hit buried = Hit(nothing, 0.0, vec3(0.0));
    for (int i = 0; i < colliders.length(); ++i) {
        vec3 jump = surfaces[i].jump, now = path.now.position - surfaces[i].centre;
        Hit swept = find_crossing(i, now + jump, now);
        if (jump != vec3(0.0) && swept.collider != nothing) {
            path.now.position += swept.normal * (dot(jump, swept.normal) * (1.0 - swept.share) + margin_of(i));
            buried = swept;
        }
    }
    bool has_moved = true;
    for (int tries = 0; has_moved && tries < 4; ++tries) {
        has_moved = false;
        for (int i = 0; i < colliders.length(); ++i) {
            Overlap overlap = find_overlap(i, path.now.position - surfaces[i].centre);
            if (overlap.depth > -margin_of(i) / 2.0) {
                path.now.position += overlap.normal * (overlap.depth + margin_of(i));
                has_moved = true;
            }
            if (overlap.depth > 2.0 * margin_of(i)) buried = Hit(i, 0.0, overlap.normal);
        }
    }
    return buried;
}

State aim() {
    float seconds = step_length - path.time;
    State goal = glide(seconds);
    int i = slide.collider;
    if (i == nothing) return goal;
    vec3 moving = surfaces[i].velocity, carried = path.now.position + moving * seconds;
    vec3 way = along_slide(goal.position - carried), velocity = along_slide(goal.velocity - moving);
    float speed = length(velocity), loss = slide.braking * seconds;
    if (speed > loss) {
        way -= velocity * (loss / speed * seconds / 2.0);
        velocity *= 1.0 - loss / speed;
    } else if (loss > 0.0) {
        vec3 first = along_slide(path.now.velocity - moving);
        way = first * (seconds / 2.0 * op_divide(length(first), length(first) + loss - speed));
        velocity = vec3(0.0);
    }
    goal = State(carried + way, moving + velocity);
    if (colliders[i].x != ball || colliders[i].z == 0) return goal;
    Overlap overlap = find_overlap(i, goal.position - centre_at(i, step_length));
    if (!(overlap.depth > -margin_of(i) / 2.0)) return goal;
    return State(goal.position + overlap.normal * (overlap.depth + margin_of(i)),
                 moving + across(velocity, overlap.normal));
}

void arrive(Hit hit, State goal) {
    vec3 moving = surfaces[hit.collider].velocity;
    float whole = step_length - path.time, margin = margin_of(hit.collider);
    float gap = -dot(goal.position - path.now.position - moving * whole, hit.normal) * hit.share;
    if (!(gap > 2.0 * margin)) return;
    float seconds = whole * hit.share;
    State then = State(mix(path.now.position, goal.position, hit.share),
                       mix(path.now.velocity, goal.velocity, hit.share));
    if (slide.collider == nothing) {
        for (int tries = 0; tries < 2; ++tries) {
            State curve = glide(seconds);
            float closing = -dot(curve.velocity - moving, hit.normal);
            float left = gap + dot(curve.position - path.now.position - moving * seconds, hit.normal);
            if (closing > 0.0) seconds = clamp(seconds + left / closing, 0.0, whole);
        }
        then.velocity = glide(seconds).velocity;
    }
    then.position += hit.normal * (margin + dot(moving, hit.normal) * (seconds - whole * hit.share));
    path.now = then;
    path.time += seconds;
}

void stick_to(int i) {
    path.now = State(path.now.position + surfaces[i].velocity * (step_length - path.time), surfaces[i].velocity);
    path.contact = stuck + float(i);
    path.time = step_length;
}

// Whether its way goes on.
bool respond(Hit hit, vec3 first_pull) {
    int response = colliders[hit.collider].y;
    if (response == stick) stick_to(hit.collider);
    path.is_killed = response == kill;
    if (response != bounce) return false;

    Surface surface = surfaces[hit.collider];
    vec3 relative = path.now.velocity - surface.velocity, sideways = across(relative, hit.normal);
    float impact = max(-dot(relative, hit.normal), 0.0);
    float gained = abs(dot(path.kick + first_pull * step_length, hit.normal));
    bool is_gentle = impact <= (surface.min_impact < 0.0 ? 2.0 * gained : surface.min_impact) + 1e-5 * largest(relative);
    float rebound = is_gentle ? 0.0 : impact * surface.restitution;
    float kept = max(1.0 - op_divide(surface.friction * (impact + rebound), length(sideways)), 0.0);
    relative = sideways * kept + hit.normal * rebound;
    Slide last = slide;
    slide = Slide(is_gentle ? hit.collider : nothing, hit.normal, vec3(0.0),
                  surface.friction * max(-dot(first_pull, hit.normal), 0.0));
    path.pull = first_pull;
    if (is_gentle) {
        vec3 mean = relative + along_slide(first_pull) * ((step_length - path.time) / 2.0);
        if (last.collider != nothing && dot(last.normal, hit.normal) < 0.9999 && dot(mean, last.normal) <= 0.0)
            slide.wedged = direction_of(across(last.normal, hit.normal));
        relative = along_slide(relative);
        path.pull = along_slide(first_pull);
    }
    path.now.velocity = surface.velocity + relative;
    return true;
}

// Takes `path` to the end of the step, or to where it is killed. Returns where it set out.
vec3 follow_path() {
    size_of_path = largest(path.now.position) + largest(path.now.velocity) * step_length + 1.0;
    slide = Slide(nothing, vec3(0.0), vec3(0.0), 0.0);
    int stuck_to = int(path.contact - stuck);
    if (stuck_to >= 0 && stuck_to < colliders.length()) {
        vec3 start = path.now.position += surfaces[stuck_to].jump;
        stick_to(stuck_to);
        return start;
    }
    Hit buried = leave_solids();
    vec3 start = path.now.position, first_pull = path.pull;
    path.contact = guided;
    bool goes_on = buried.collider == nothing || colliders[max(buried.collider, 0)].y == bounce;
    if (!goes_on) respond(buried, first_pull);
    for (int hits = 0; goes_on; ++hits) {
        State goal = aim();
        Hit hit = Hit(nothing, 2.0, vec3(0.0));
        for (int i = 0; i < colliders.length(); ++i) {
            Hit own = find_crossing(i, path.now.position - centre_at(i, path.time), goal.position - centre_at(i, step_length));
            if (own.share < hit.share) hit = own;
        }
        path.contact = slide.collider == nothing ? guided : resting;
        goes_on = hit.collider != nothing && hits < 8;
        if (goes_on) {
            arrive(hit, goal);
            goes_on = respond(hit, first_pull);
        } else {
            if (hit.collider == nothing) path.now = goal;
            else if (slide.collider != nothing) path.now.velocity = vec3(0.0);
            path.time = step_length;
        }
    }
    return start;
}
)";

}  // namespace mote::shading
