-- Edits an effect with Neovim's own client. It runs in an empty folder, in Neovim 0.7 and later.

local function expect(found, wanted)
  assert(vim.deep_equal(found, wanted), vim.inspect(found) .. ' is not ' .. vim.inspect(wanted))
end

local function await(what, holds)
  assert(vim.wait(60000, holds, 10), 'never saw ' .. what)
end

local function edit()
  vim.fn.writefile({ '<ResourceDictionary><Color Key="Ember" Value="Red"/></ResourceDictionary>' }, 'lib.xml')
  vim.fn.writefile({
    '<ParticleSystem>\r',
    '<ParticleSystem.Resources><ResourceDictionary Source="lib.xml"/></ParticleSystem.Resources>\r',
    '<!-- é🔥 --><PointEmitter Rat="1" Color="{StaticResource Ember}"/>\r',
    '</ParticleSystem>\r',
  }, 'a.xml')
  vim.cmd('edit a.xml')
  local buffer = vim.api.nvim_get_current_buf()
  local id = (vim.lsp.start or vim.lsp.start_client)({ name = 'mote', cmd = { 'mote', 'lsp' }, root_dir = vim.fn.getcwd() })
  vim.lsp.buf_attach_client(buffer, id)

  local function ask(method, word, more)
    vim.fn.cursor(1, 1)
    vim.fn.search(word)
    local parameters = vim.tbl_extend('force', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
    local answer = vim.lsp.buf_request_sync(buffer, 'textDocument/' .. method, parameters, 60000)[id]
    return assert(answer.result, vim.inspect(answer))
  end

  await('the misspelling', function() return #vim.diagnostic.get(buffer) > 0 end)
  local fault = vim.diagnostic.get(buffer)[1]
  expect(vim.fn.getline(fault.lnum + 1):sub(fault.col + 1, fault.end_col), 'Rat')
  local whole = { start = { line = 0, character = 0 }, ['end'] = { line = 3, character = 0 } }
  vim.lsp.util.apply_workspace_edit(ask('codeAction', 'Rat', { range = whole })[1].edit, 'utf-16')
  await('it mended', function() return #vim.diagnostic.get(buffer) == 0 end)

  assert(ask('hover', 'Rate').contents.value:find('second'))
  expect(ask('definition', 'Ember')[1].uri:match('[^/]*$'), 'lib.xml')
  expect(ask('completion', 'Ember')[1].label, 'Ember')
  vim.lsp.util.apply_workspace_edit(ask('rename', 'Ember', { newName = 'Coal' }), 'utf-16')
  vim.lsp.util.apply_text_edits(ask('formatting', 'Coal'), buffer, 'utf-16')
  vim.cmd('silent wall')
  expect(vim.fn.readfile('a.xml', 'b'), {
    '<ParticleSystem>\r',
    '  <ParticleSystem.Resources>\r',
    '    <ResourceDictionary Source="lib.xml"/>\r',
    '  </ParticleSystem.Resources>\r',
    '  <!-- é🔥 -->\r',
    '  <PointEmitter Rate="1" Color="{StaticResource Coal}"/>\r',
    '</ParticleSystem>\r',
    '',
  })
  assert(vim.fn.readfile('lib.xml')[1]:find('Key="Coal"'))
end

local works, why = pcall(edit)
io.stdout:write(works and 'all is as it should be' or why, '\n')
vim.cmd('qall!')
