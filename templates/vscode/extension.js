// Tells VS Code which program debugs a launch configuration of the type "tethys".
'use strict';

const vscode = require('vscode');

exports.activate = (context) => {
  context.subscriptions.push(vscode.debug.registerDebugAdapterDescriptorFactory('tethys', {
    createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(vscode.workspace.getConfiguration('tethys').get('path'), ['dap']),
  }));
};
