-- The fountain in LÖVE. Arguments: particles and instances. Prints the live count, and the
-- nanoseconds of processor time that an update takes for each particle, in its best of five rounds.
local function make_fountain(image, particles)
    local system = love.graphics.newParticleSystem(image, math.floor(particles * 1.5) + 20)
    system:setEmissionRate(particles / 2)
    system:setParticleLifetime(1, 3)
    system:setSpeed(100, 200)
    system:setDirection(-math.pi / 2)
    system:setSpread(math.rad(30))
    system:setLinearAcceleration(0, 98, 0, 98)
    system:setLinearDamping(0.5, 0.5)
    system:setColors(1, 1, 1, 1, 0.53, 0.81, 0.98, 1, 0.12, 0.56, 1, 1, 0.04, 0.16, 0.55, 0)
    system:setSizes(2, 4, 1.5)
    return system
end

function love.load(arguments)
    local particles, instances = tonumber(arguments[1]), tonumber(arguments[2])
    local image = love.graphics.newImage(love.image.newImageData(1, 1))
    local systems = {}
    for i = 1, instances do
        systems[i] = make_fountain(image, particles)
        systems[i]:update(0.37 * i / instances)
    end
    local function play(frames)
        for _ = 1, frames do
            for _, system in ipairs(systems) do system:update(1 / 60) end
        end
    end

    play(240)
    local frames = math.ceil(3e6 / (particles * instances))
    local best, live = math.huge, 0
    for _ = 1, 5 do
        local start = os.clock()
        play(frames)
        local seconds = os.clock() - start
        live = 0
        for _, system in ipairs(systems) do live = live + system:getCount() end
        best = math.min(best, seconds * 1e9 / frames / live)
    end
    print(live, best)
    io.stdout:flush()
    os.exit(0)
end
