#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_debug_printf : require
layout(binding = 0) uniform sampler2D albedo;
layout(binding = 1) uniform sampler2DArrayShadow shadows;
layout(binding = 2) uniform samplerCube sky;
layout(binding = 3, rgba16f) uniform restrict writeonly image3D volume;
layout(input_attachment_index = 0, binding = 4) uniform subpassInputMS previous;
layout(location = 0) centroid in vec2 uv;
layout(location = 1) flat in int mode;
layout(location = 0) out vec4 colour;

float fade(float x) { return smoothstep(1e-7, 3.0e20, x); }

void main() {
  colour = textureGradOffset(albedo, uv, dFdx(uv), dFdy(uv), ivec2(1, -2));
  [[dont_flatten]] switch (mode) {
    case -1: discard;
    case 2: colour += textureLod(sky, vec3(uv, 1.0), 2.0); break;
    default: colour *= texture(shadows, vec4(uv, 0.0, gl_FragCoord.z));
  }
  [[dependency_length(4)]] for (int i = 0; i < 4; i++) colour += subpassLoad(previous, i);
  imageStore(volume, ivec3(gl_FragCoord.xyz), colour);
  debugPrintfEXT("alpha %f", colour.a);
  gl_FragDepth = fade(colour.a);
}
