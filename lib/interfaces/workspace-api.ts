export type WorkspaceApi = object;
