#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_buffer_reference : require
#pragma use_vulkan_memory_model
layout(local_size_x_id = 0, local_size_y = 2) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 8) buffer Node { Node next; double value; };
layout(binding = 0) coherent buffer Data { Node head; int64_t wide; uint count; float16_t halves[]; };
shared float partial[64];

void main() {
  uint i = gl_GlobalInvocationID.x;
  partial[gl_LocalInvocationIndex] = subgroupInclusiveAdd(float(halves[i] * -0.333hf));
  barrier();
  head.next.value = fma(double(partial[0]), 0.1lf, -1.0e300lf);
  wide = wide * -9007199254740993l + int8_t(-3) + int16_t(gl_SubgroupEqMask.x);
  atomicAdd(count, gl_WorkGroupID.y + gl_SubgroupSize);
  coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> tile;
  coopMatLoad(tile, halves, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(tile, halves, 256, 16, gl_CooperativeMatrixLayoutColumnMajor);
}
