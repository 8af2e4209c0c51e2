local expect = require("expect")

test("vectors are measured and compared", function()
    expect.equal({ vec2.length(3, 4), vec2.length_squared(3, 4), vec2.distance_to(1, 1, 4, 5) }, { 5, 25, 5 })
    expect.equal({ vec2.dot(1, 2, 3, 4), vec2.cross(1, 0, 0, 1) }, { 11, 1 })
end)

test("vectors are given other lengths", function()
    expect.near({ vec2.normalized(3, 4) }, { 0.6, 0.8 })
    expect.near({ vec2.limited(30, 40, 5) }, { 3, 4 })
    expect.near({ vec2.moved_toward(0, 0, 30, 40, 5) }, { 3, 4 })
    expect.near({ vec2.lerp(0, 0, 30, 40, 0.1) }, { 3, 4 })
end)

test("vectors turn clockwise, in degrees", function()
    expect.near({ vec2.from_angle(90) }, { 0, 1 })
    expect.near({ vec2.angle(0, 5), vec2.angle_to(0, 5, 5, 0) }, { 90, -90 })
    expect.near({ vec2.rotated(2, 0, 90) }, { vec2.perpendicular(2, 0) })
end)

test("vectors are projected and reflected", function()
    expect.near({ vec2.projected(3, 4, 9, 0) }, { 3, 0 })
    expect.near({ vec2.reflected(3, 4, 0, -2) }, { 3, -4 })
end)
