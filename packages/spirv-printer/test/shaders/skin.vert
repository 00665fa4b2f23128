#version 450
// Skins a mesh: größe, 重み and "quotes" \ reach the binary in a debug build.
layout(set = 0, binding = 0) uniform Scene { mat4 projection; mat3 normals; mat4 bones[16]; } scene;
layout(push_constant) uniform Push { float time; } push;
layout(constant_id = 3) const int boneCount = 2;
const int lastBone = boneCount * 2 - 1;
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 weights;
layout(location = 0) out vec3 normal;
layout(location = 1) flat out int instance;

void main() {
  vec4 sum = vec4(0.0);
  for (int i = 0; i <= lastBone; i++) sum += scene.bones[i] * vec4(position, 1.0) * weights[i];
  normal = normalize(scene.normals * position) * sin(push.time * -0.001);
  instance = gl_InstanceIndex + gl_VertexIndex;
  gl_Position = scene.projection * sum;
  gl_PointSize = 1.001953125;
}
