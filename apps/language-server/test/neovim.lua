-- Runs after the set-up from docs/editors.md, and prints what Neovim's own client made of the server.
local seen = {}
local function wait(condition)
  assert(vim.wait(30000, condition, 10), debug.traceback('timed out'))
end
local function line(number)
  return vim.fn.getline(number)
end
local function go(word)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. word) > 0, word)
end
local function edited(action)
  local tick = vim.b.changedtick
  action()
  wait(function() return vim.b.changedtick ~= tick end)
end
local function popup(action)
  action()
  wait(function() return #vim.api.nvim_list_wins() > 1 end)
  local window = vim.api.nvim_list_wins()[2]
  local text = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false)
  vim.api.nvim_win_close(window, true)
  return table.concat(text, '\n')
end

vim.cmd.edit('kernel.ptx')
wait(function() return #vim.diagnostic.get(0) > 0 end)
local diagnostic = vim.diagnostic.get(0)[1]
seen.diagnostic = line(diagnostic.lnum + 1):sub(diagnostic.col + 1, diagnostic.end_col)

go('conut')
edited(function() vim.lsp.buf.code_action({ apply = true }) end)
wait(function() return #vim.diagnostic.get(0) == 0 end)

go('ld.param')
seen.hover = popup(vim.lsp.buf.hover)
go('%r1')
seen.signature = popup(vim.lsp.buf.signature_help)
wait(function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
seen.token = vim.lsp.semantic_tokens.get_at_pos()[1].type

edited(function() vim.lsp.buf.rename('%total') end)
vim.lsp.buf.format({ timeout_ms = 30000 })
vim.cmd('silent write')

go('.loc')
vim.lsp.buf.definition()
wait(function() return vim.fn.expand('%:t') == 'kernel.cu' end)
seen.source = line('.')

io.stdout:write(vim.json.encode(seen))
